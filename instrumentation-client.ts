// Next runs this file in the browser on every page, before it hydrates.
import '@/components/ui/single-click';
import '@/components/ui/zod-without-eval';
