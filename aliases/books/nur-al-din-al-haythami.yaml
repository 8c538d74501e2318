- id: majma-al-zawaid
  name:
    ar: مجمع الزوائد ومنبع الفوائد
    en: Majma al-Zawa'id
  genres:
    - hadith-collections
    - takhrij
  prominence: 4
  aliases:
    short-title:
      - مجمع الزوائد
  editions:
    - shamela: 61
      canonical: true
      reason: The complete text; the other row is partial.
    - shamela: 96615
      editor: حسين أسد
  relations:
    selection-from:
      - musnad-ahmad
      - musnad-al-bazzar
      - musnad-abi-yala
      - al-mujam-al-kabir
      - al-mujam-al-awsat
      - al-mujam-al-saghir
  review:
    status: model-labelled

- id: mawarid-al-zaman
  name:
    ar: موارد الظمآن إلى زوائد ابن حبان
    en: Mawarid al-Zam'an
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - موارد الظمآن
  editions:
    - shamela: 98126
      editor: حسين أسد
      canonical: true
      reason: The fuller, annotated edition.
    - shamela: 901
      editor: عبد الرزاق حمزة
  relations:
    selection-from:
      - sahih-ibn-hibban
  review:
    status: model-labelled

- id: kashf-al-astar
  name:
    ar: كشف الأستار عن زوائد البزار
    en: Kashf al-Astar
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - كشف الأستار
  editions:
    - shamela: 12862
  relations:
    selection-from:
      - musnad-al-bazzar
  review:
    status: model-labelled
