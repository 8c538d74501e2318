- id: al-arbaun-fi-fadail-amir-al-muminin-abd-allah-ibn-mahmud-al-tustari
  name:
    ar: الأربعون في فضائل أمير المؤمنين لعبد الله بن محمود التستري
    en: al-Arba'un fi Fada'il Amir al-Mu'minin li-Abd Allah ibn Mahmud al-Tustari
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 6/146
      for:
        - author
  review:
    status: model-labelled
