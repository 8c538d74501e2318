- id: musnad-zayd
  name:
    ar: مسند زيد بن علي
    en: Musnad Zayd ibn Ali
    translit: Musnad Zayd ibn ʻAlī
  attribution: disputed
  attribution_note: Transmitted through Abu Khalid al-Wasiti, whom Zaydis accept and Sunni hadith critics reject.
  genres:
    - hadith-collections
    - zaydi-fiqh
  prominence: 3
  primary_hadith: true
  aliases:
    popular-name:
      - مسند الإمام زيد
      - المجموع الحديثي والفقهي
      - مجموع الفقه
  ids:
    openiti: 0122ZaydIbnCali.Musnad
  note: Transmitted from Zayd by Abu Khalid al-Wasiti; the attribution is debated.
  sources:
    - work: kahhala
      at: 4/190
      for:
        - author
  review:
    status: model-labelled

- id: tafsir-gharib-al-quran-li-zayd-ibn-ali
  name:
    ar: تفسير غريب القرآن لزيد بن علي
    en: Tafsir Gharib al-Qur'an li-Zayd ibn Ali
    translit: Tafsīr gharīb al-Qurʼān li-Zayd ibn ʻAlī
  attribution: disputed
  attribution_note: Its ascription to Zayd ibn Ali is debated.
  genres:
    - quranic-sciences
  prominence: 2
  ids:
    openiti: 0122ZaydIbnCali.TafsirGharibQuran
  sources:
    - work: tdv
      at: zeyd-b-ali
      for:
        - name
        - author
    - work: openiti
      at: 0122ZaydIbnCali.TafsirGharibQuran
      for:
        - name
        - author
  review:
    status: model-labelled
