id: abu-bakr-ibn-ahmad-al-zabidi
name:
  ar: أبو بكر بن أحمد الزبيدي
  en: Abu Bakr ibn Ahmad al-Zabidi
  translit: Abū Bakr ibn Aḥmad al-Zabīdī
died: 752
prominence: 1
school: shafii
fields:
  - genealogist
regions:
  - yemen
sources:
  - work: kahhala
    at: 3/56
    for:
      - name
      - died
  - work: hadiyya
    at: 1/235
    for:
      - name
      - died
review:
  status: model-labelled
