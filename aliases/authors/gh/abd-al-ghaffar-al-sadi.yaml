id: abd-al-ghaffar-al-sadi
name:
  ar: عبد الغفار السعدي
  en: Abd al-Ghaffar al-Sa'di
  translit: ʻAbd al-Ghaffār al-Saʻdī
born: 650
died: 732
prominence: 1
school: shafii
fields:
  - traditionist
regions:
  - egypt
aliases:
  full:
    - عبد الغفار بن محمد بن عبد الكافي
  kunya:
    - أبو القاسم
  laqab:
    - تاج الدين
sources:
  - work: kahhala
    at: 5/269
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/587
    for:
      - name
      - born
      - died
review:
  status: model-labelled
