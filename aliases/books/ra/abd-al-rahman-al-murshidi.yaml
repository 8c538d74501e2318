- id: al-fath-al-qudsi
  name:
    ar: الفتح القدسي في تفسير آية الكرسي
    en: al-Fath al-Qudsi fi Tafsir Ayat al-Kursi
    translit: al-Fatḥ al-qudsī fī tafsīr Āyat al-Kursī
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/1233
      for:
        - name
        - author
    - work: hadiyya
      at: 1/548
      for:
        - name
        - author
    - work: idah
      at: 2/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wafi-sharh-al-kafi
  name:
    ar: الوافي شرح الكافي في علمي العروض والقوافي
    en: al-Wafi Sharh al-Kafi fi Ilmay al-Arud wa-l-Qawafi
    translit: al-Wāfī sharḥ al-Kāfī fī ʻilmay al-ʻarūḍ wa-al-qawāfī
  genres:
    - prosody
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/548
      for:
        - name
        - author
    - work: idah
      at: 2/700
      for:
        - name
        - author
    - work: kahhala
      at: 5/164
      for:
        - name
        - author
  review:
    status: model-labelled
