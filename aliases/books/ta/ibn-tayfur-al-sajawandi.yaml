- id: ilal-al-wuquf
  name:
    ar: علل الوقوف
    en: Ilal al-Wuquf
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 30007
      editor: العيدي
  review:
    status: model-labelled

- id: ayn-al-maani
  name:
    ar: عين المعاني في تفسير السبع المثاني
    en: Ayn al-Ma'ani fi Tafsir al-Sab al-Mathani
    translit: ʻAyn al-maʻānī fī tafsīr al-sabʻ al-mathānī
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kahhala
      at: 10/112
      for:
        - name
        - author
    - work: tdv
      at: secavendi-muhammed-b-tayfur
      for:
        - name
        - author
  review:
    status: model-labelled
