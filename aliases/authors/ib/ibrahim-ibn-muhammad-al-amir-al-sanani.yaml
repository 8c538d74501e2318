id: ibrahim-ibn-muhammad-al-amir-al-sanani
name:
  ar: إبراهيم بن محمد الأمير الصنعاني
  en: Ibrahim ibn Muhammad al-Amir al-San'ani
  translit: Ibrāhīm ibn Muḥammad al-Amīr al-Ṣanʻānī
born: 1141
died: 1213
prominence: 1
fields:
  - exegete
regions:
  - yemen
aliases:
  full:
    - إبراهيم بن محمد بن إسماعيل بن صلاح
sources:
  - work: kahhala
    at: 1/86
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/40
    for:
      - name
      - born
      - died
review:
  status: model-labelled
