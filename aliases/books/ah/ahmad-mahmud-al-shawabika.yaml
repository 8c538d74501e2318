- id: al-athar-al-thamin-fi-nusrat-aisha
  name:
    ar: الأثر الثمين في نصرة عائشة أم المؤمنين
    en: al-Athar al-Thamin fi Nusrat A'isha
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 539
  review:
    status: model-labelled

- id: al-sahih-al-mathur-fi-alam-al-barzakh-wa-al-qubur
  name:
    ar: الصحيح المأثور في عالم البرزخ والقبور
    en: al-Sahih al-Ma'thur fi Alam al-Barzakh wa-l-Qubur
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 151154
      year: 1436/2015
  review:
    status: model-labelled

- id: ghurar-al-bayan-min-surat-yusuf
  name:
    ar: غرر البيان من سورة يوسف في القرآن
    en: Ghurar al-Bayan min Surat Yusuf
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 269
  review:
    status: model-labelled

- id: wad-al-fitna
  name:
    ar: وأد الفتنة دراسة نقدية لشبهات المرجفين وفتنة الجمل وصفين على منهج المحدثين
    en: Wa'd al-Fitna
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 534
      publisher: دار عمار
      place: عمّان
      year: 1430/2009
  review:
    status: model-labelled
