package dev.tenon.benchmarks;

import com.sun.management.ThreadMXBean;
import com.sun.tools.attach.AttachNotSupportedException;
import com.sun.tools.attach.VirtualMachine;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.function.LongSupplier;
import javax.management.JMException;
import javax.management.MBeanServerConnection;
import javax.management.ObjectName;
import javax.management.remote.JMXConnectorFactory;
import javax.management.remote.JMXServiceURL;

/**
 * Counters of time and of allocated memory.
 *
 * @param rounds the fewest rounds from which the least cost is taken
 */
record Meter(LongSupplier nanos, LongSupplier bytes, int rounds) {
  /** Lets {@link #of} reach a JVM over loopback. */
  static final String JVM_OPTION = "-Djava.rmi.server.hostname=127.0.0.1";

  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  static final Meter THIS_THREAD =
      new Meter(THREADS::getCurrentThreadCpuTime, THREADS::getCurrentThreadAllocatedBytes, 4);

  /** For a process that is started for each call. */
  static final Meter ELAPSED = new Meter(System::nanoTime, () -> 0, 1);

  /** The elapsed time, and what all threads of a running JVM allocate. */
  @SuppressWarnings("BanJNDI") // The address is that of a JVM which this process has started.
  static Meter of(long pid) throws IOException {
    try {
      VirtualMachine jvm = VirtualMachine.attach(Long.toString(pid));
      JMXServiceURL address = new JMXServiceURL(jvm.startLocalManagementAgent());
      jvm.detach();
      MBeanServerConnection beans = JMXConnectorFactory.connect(address).getMBeanServerConnection();
      return new Meter(System::nanoTime, () -> allocated(beans), 4);
    } catch (AttachNotSupportedException e) {
      throw new IOException(e);
    }
  }

  private static long allocated(MBeanServerConnection beans) {
    try {
      ObjectName threads = new ObjectName(ManagementFactory.THREAD_MXBEAN_NAME);
      return (Long) beans.getAttribute(threads, "TotalThreadAllocatedBytes");
    } catch (IOException | JMException e) {
      throw new IllegalStateException(e);
    }
  }
}
