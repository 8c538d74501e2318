- id: tanbih-al-uqul-al-insaniyya
  name:
    ar: تنبيه العقول الإنسانية لما في آيات القرآن من العلوم الكونية والعمرانية
    en: Tanbih al-Uqul al-Insaniyya li-ma fi Ayat al-Qur'an min al-Ulum al-Kawniyya wa-l-Umraniyya
    translit: Tanbīh al-ʻuqūl al-insānīyah li-mā fī āyāt al-Qurʼān min al-ʻulūm al-kawnīyah wa-al-ʻumrānīyah
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/98
      for:
        - name
        - author
  review:
    status: model-labelled
