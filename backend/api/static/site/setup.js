// "Today" and "last month" follow this choice, so start from where the browser is, not from UTC.
const zones = document.querySelector("select[name=time_zone]");
const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
if ([...zones.options].some((option) => option.value === here)) zones.value = here;
