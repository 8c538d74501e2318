- id: tafsir-surat-al-fath-li-abd-al-latif-al-muhibbi
  name:
    ar: تفسير سورة الفتح لعبد اللطيف المحبي
    en: Tafsir Surat al-Fath li-Abd al-Latif al-Muhibbi
    translit: Tafsīr Sūrat al-Fatḥ li-ʻAbd al-Laṭīf al-Muḥibbī
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/617
      for:
        - name
        - author
    - work: idah
      at: 1/307
      for:
        - name
        - author
    - work: kahhala
      at: 6/14
      for:
        - name
        - author
  review:
    status: model-labelled
