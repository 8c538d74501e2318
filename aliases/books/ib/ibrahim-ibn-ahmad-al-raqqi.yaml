- id: ahasin-al-mahasin-li-ibrahim-ibn-ahmad-al-raqqi
  name:
    ar: أحاسن المحاسن لإبراهيم بن أحمد الرقي
    en: Ahasin al-Mahasin li-Ibrahim ibn Ahmad al-Raqqi
    translit: Aḥāsin al-maḥāsin li-Ibrāhīm ibn Aḥmad al-Raqqī
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 1/14
      for:
        - name
        - author
    - work: hadiyya
      at: 1/13
      for:
        - name
        - author
    - work: kahhala
      at: 1/9
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-al-fatiha-li-ibrahim-ibn-ahmad-al-raqqi
  name:
    ar: تفسير الفاتحة لإبراهيم بن أحمد الرقي
    en: Tafsir al-Fatiha li-Ibrahim ibn Ahmad al-Raqqi
    translit: Tafsīr al-Fātiḥah li-Ibrāhīm ibn Aḥmad al-Raqqī
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kashf
      at: 1/456
      for:
        - name
        - author
    - work: hadiyya
      at: 1/13
      for:
        - name
        - author
  review:
    status: model-labelled
