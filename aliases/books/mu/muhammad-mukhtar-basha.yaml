- id: al-tawfiqat-al-ilhamiyya
  name:
    ar: التوفيقات الإلهامية في مقارنة التواريخ الهجرية بالسنين الإفرنكية والقبطية
    en: al-Tawfiqat al-Ilhamiyya fi Muqaranat al-Tawarikh al-Hijriyya bi-l-Sinin al-Ifrankiyya wa-l-Qibtiyya
    translit: al-Tawfīqāt al-ilhāmīyah fī muqāranat al-tawārīkh al-hijrīyah bi-al-sinīn al-Ifrankīyah wa-al-Qibṭīyah
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 12/8
      for:
        - name
        - author
  review:
    status: model-labelled
