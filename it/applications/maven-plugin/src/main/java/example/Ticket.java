package example;

public record Ticket(String title) {}
