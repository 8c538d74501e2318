- id: al-anwar-al-husayniyya
  name:
    ar: الأنوار الحسينية على رسالة المسلسل الأميرية
    en: al-Anwar al-Husayniyya ala Risalat al-Musalsal al-Amiriyya
    translit: al-Anwār al-Ḥusaynīyah ʻalá Risālat al-musalsal al-Amīrīyah
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/181
      for:
        - name
        - author
  review:
    status: model-labelled
