- id: matali-al-anwar-ala-sihah-al-athar
  name:
    ar: مطالع الأنوار على صحاح الآثار
    en: Matali al-Anwar ala Sihah al-Athar
  genres:
    - hadith-commentary
    - dictionaries
  prominence: 2
  editions:
    - shamela: 122402
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1433/2012
      volumes: 6
  ids:
    openiti: 0569AbuIshaqIbnQurqul.MatalicAnwar
  sources:
    - work: kashf
      at: 2/1715
      for:
        - name
        - author
    - work: hadiyya
      at: 1/9
      for:
        - name
        - author
    - work: kahhala
      at: 1/129
      for:
        - name
        - author
  review:
    status: model-labelled
