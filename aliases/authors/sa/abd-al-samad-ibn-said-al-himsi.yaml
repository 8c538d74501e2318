id: abd-al-samad-ibn-said-al-himsi
name:
  ar: عبد الصمد بن سعيد الحمصي
  en: Abd al-Samad ibn Sa'id al-Himsi
  translit: ʻAbd al-Ṣamad ibn Saʻīd al-Ḥimṣī
died: 324
prominence: 1
fields:
  - traditionist
  - historian
regions:
  - syria
aliases:
  full:
    - عبد الصمد بن سعيد
  kunya:
    - أبو القاسم
  nisba:
    - الكندي
sources:
  - work: kahhala
    at: 5/235
    for:
      - name
      - died
  - work: hadiyya
    at: 1/574
    for:
      - name
      - died
review:
  status: model-labelled
