- id: al-unmudhaj-al-latif
  name:
    ar: الأنموذج اللطيف في حديث أمر معاذ بالتخفيف
    en: al-Unmudhaj al-Latif fi Hadith Amr Mu'adh bi-l-Takhfif
    translit: al-Unmūdhaj al-laṭīf fī ḥadīth amr Muʻādh bi-al-takhfīf
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/260
      for:
        - name
        - author
    - work: kahhala
      at: 3/178
      for:
        - name
        - author
  review:
    status: model-labelled
