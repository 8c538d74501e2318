- id: al-tafsir-al-muyassar-li-said-ibn-ahmad-al-kindi
  name:
    ar: التفسير الميسر لسعيد بن أحمد الكندي
    en: al-Tafsir al-Muyassar li-Sa'id ibn Ahmad al-Kindi
    translit: al-Tafsīr al-muyassar li-Saʻīd ibn Aḥmad al-Kindī
  genres:
    - tafsir
  prominence: 1
  ids:
    openiti: 1207SacidKindi.TafsirMuyassar
  sources:
    - work: openiti
      at: 1207SacidKindi.TafsirMuyassar
      for:
        - name
        - author
  review:
    status: model-labelled
