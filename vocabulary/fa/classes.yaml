schools.jafari:
  - جعفری
traditions.twelver:
  - شیعه
  - شیعیان
  - امامیه
traditions.ismaili:
  - اسماعیلیان
theologies.ashari:
  - اشاعره
theologies.maturidi:
  - ماتریدیه
theologies.mutazili:
  - معتزله
fields.jurist:
  - فقها
  - فقیهان
  - فقهای
fields.legal-theorist:
  - اصولیان
fields.traditionist:
  - محدثان
fields.exegete:
  - مفسران
fields.theologian:
  - متکلمان
fields.sufi:
  - صوفیان
  - صوفیه
  - عرفا
  - عارفان
fields.philosopher:
  - فیلسوفان
fields.historian:
  - مورخان
fields.grammarian:
  - نحویان
fields.poet:
  - شاعران
