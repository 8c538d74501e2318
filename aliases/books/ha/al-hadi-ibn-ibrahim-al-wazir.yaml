- id: hidayat-al-raghibin
  name:
    ar: هداية الراغبين إلى مذهب أهل البيت الطاهرين
    en: Hidayat al-Raghibin ila Madhhab Ahl al-Bayt al-Tahirin
    translit: Hidāyat al-rāghibīn ilá madhhab ahl al-bayt al-ṭāhirīn
  genres:
    - creed
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/643
      for:
        - name
        - author
    - work: idah
      at: 2/720
      for:
        - name
        - author
    - work: kahhala
      at: 6/202
      for:
        - name
        - author
  review:
    status: model-labelled
