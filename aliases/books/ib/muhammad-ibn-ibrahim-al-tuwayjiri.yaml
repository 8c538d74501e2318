- id: mukhtasar-al-fiqh-al-islami
  name:
    ar: مختصر الفقه الإسلامي في ضوء القرآن والسنة
    en: Mukhtasar al-Fiqh al-Islami
  genres:
    - general-fiqh
  prominence: 2
  aliases:
    short-title:
      - مختصر الفقه الإسلامي
  editions:
    - shamela: 36185
      publisher: دار أصداء المجتمع
      year: 1431/2010
  review:
    status: model-labelled

- id: mawsuat-al-fiqh-al-islami
  name:
    ar: موسوعة الفقه الإسلامي
    en: Mawsu'at al-Fiqh al-Islami
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 37532
      publisher: بيت الأفكار الدولية
      year: 1430/2009
      volumes: 5
  review:
    status: model-labelled

- id: mawsuat-fiqh-al-qulub
  name:
    ar: موسوعة فقه القلوب
    en: Mawsu'at Fiqh al-Qulub
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37531
      publisher: بيت الأفكار الدولية
      volumes: 4
  review:
    status: model-labelled
