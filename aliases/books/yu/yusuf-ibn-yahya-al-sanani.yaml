- id: nasmat-al-sahar
  name:
    ar: نسمة السحر في ذكر من تشيع وشعر
    en: Nasmat al-Sahar fi Dhikr man Tashayya'a wa-Sha'ar
    translit: Nasmat al-saḥar fī dhikr man tashayyaʻa wa-shaʻar
  genres:
    - biography
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/568
      for:
        - name
        - author
    - work: idah
      at: 2/645
      for:
        - name
        - author
    - work: kahhala
      at: 13/343
      for:
        - name
        - author
    - work: fihrist
      at: work_326
      for:
        - name
        - author
  review:
    status: model-labelled
