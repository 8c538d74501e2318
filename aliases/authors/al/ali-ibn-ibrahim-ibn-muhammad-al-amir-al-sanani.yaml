id: ali-ibn-ibrahim-ibn-muhammad-al-amir-al-sanani
name:
  ar: علي بن إبراهيم بن محمد الأمير الصنعاني
  en: Ali ibn Ibrahim ibn Muhammad al-Amir al-San'ani
  translit: ʻAlī ibn Ibrāhīm ibn Muḥammad al-Amīr al-Ṣanʻānī
born: 1171
died: 1219
prominence: 1
fields:
  - litterateur
regions:
  - yemen
aliases:
  full:
    - علي بن إبراهيم بن محمد
sources:
  - work: kahhala
    at: 7/7
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/774
    for:
      - name
review:
  status: model-labelled
