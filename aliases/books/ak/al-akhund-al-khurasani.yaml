- id: kifayat-al-usul
  name:
    ar: كفاية الأصول
    en: Kifayat al-Usul
    translit: Kifāyat al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 3
  ids:
    openiti: 1329MuhammadKazimAkhundKhurasani.KifayatUsul
  sources:
    - work: kahhala
      at: 8/138
      for:
        - name
        - author
  review:
    status: model-labelled
