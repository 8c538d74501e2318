id: asad-ibn-abd-al-qahir-al-asbahani
name:
  ar: أسعد بن عبد القاهر الأصبهاني
  en: As'ad ibn Abd al-Qahir al-Asbahani
died: after 635
prominence: 1
tradition: twelver
fields:
  - theologian
regions:
  - iran
aliases:
  full:
    - أسعد بن عبد القاهر بن أسعد
  kunya:
    - أبو السعادات
  nisba:
    - الأصبهاني
sources:
  - work: kahhala
    at: 2/247
    for:
      - name
    says:
      died: 635
  - work: hadiyya
    at: 1/205
    for:
      - name
    says:
      died: about 640
review:
  status: model-labelled
