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
  ids:
    openiti: 0569AbuIshaqIbnQurqul.MatalicAnwar
  review:
    status: model-labelled
