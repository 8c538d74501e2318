- id: usul-madhhab-al-shia-al-imamiyya
  name:
    ar: أصول مذهب الشيعة الإمامية الاثني عشرية
    en: Usul Madhhab al-Shi'a al-Imamiyya
  genres:
    - sects
  prominence: 2
  aliases:
    short-title:
      - أصول مذهب الشيعة
  editions:
    - shamela: 12760
      year: 1414
      volumes: 3
  review:
    status: model-labelled

- id: masalat-al-taqrib-bayna-ahl-al-sunna-wa-al-shia
  name:
    ar: مسألة التقريب بين أهل السنة والشيعة
    en: Mas'alat al-Taqrib bayna Ahl al-Sunna wa-l-Shi'a
  genres:
    - sects
  prominence: 2
  editions:
    - shamela: 12763
      publisher: دار طيبة
      year: 1428
      volumes: 2
  review:
    status: model-labelled
