id: thabit-ibn-hazm-al-saraqusti
name:
  ar: ثابت بن حزم السرقسطي
  en: Thabit ibn Hazm al-Saraqusti
  translit: Thābit ibn Ḥazm al-Saraqusṭī
died: 313
prominence: 2
fields:
  - traditionist
  - philologist
regions:
  - andalus
aliases:
  full:
    - ثابت بن حزم بن عبد الرحمن
  kunya:
    - أبو القاسم
  nisba:
    - العوفي
ids:
  tdv: sabit-b-hazm
sources:
  - work: kahhala
    at: 3/99
    for:
      - name
      - died
  - work: hadiyya
    at: 1/248
    for:
      - name
    says:
      died: 310
  - work: tdv
    at: sabit-b-hazm
    for:
      - name
      - died
review:
  status: model-labelled
