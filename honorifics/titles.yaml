- kind: title
  ar:
    - الإمام
    - الشيخ
    - العلامة
    - الحافظ
    - القاضي
    - الفقيه
    - المحدث
    - المفسر
    - المفتي
    - المؤرخ
    - الأديب
    - الشاعر
    - المحقق
    - المجدد
  latin:
    - Imom
    - Shayx
    - Cheikh
    - Sheik
    - Shaikh
    - Sh
    - Syekh
    - Syeikh
    - Şeyh
    - Allama
    - Judge
    - Scholar
  note: Titles of learning and office.

- kind: title
  ar:
    - شيخ الإسلام
    - شيخ الحديث
    - حجة الإسلام
    - آية الله
    - آية الله العظمى
    - إمام الأئمة
    - خاتمة المحققين
    - أمير المؤمنين في الحديث
    - قاضي القضاة
    - حكيم الأمة
  latin:
    - Şeyhülislam
    - Ayatollah
    - Grand Ayatollah
  note: Styles that more than one person has borne. A record may also hold one as an epithet.

- kind: title
  ar:
    - فضيلة
    - سماحة
    - معالي
    - الأستاذ
    - الدكتور
    - د
    - السيد
    - سيدي
    - سيدنا
    - شيخنا
    - مولانا
    - مولوي
    - الملا
    - حضرة
    - خواجه
    - الحاج
    - الحبيب
    - الشهيد
    - أفندي
  latin:
    - Dr
    - Prof
    - Professor
    - Doctor
    - Ustadz
    - Maulana
    - Molla
    - Hz
    - Hazrat
    - Hazreti
    - Hazretleri
    - Efendi
    - KH
    - Kiai
    - Kyai
    - Buya
    - Sir
  note: Forms of address.
