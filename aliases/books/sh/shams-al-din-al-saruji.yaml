- id: nafahat-al-nasamat
  name:
    ar: نفحات النسمات في وصول إهداء الثواب للأموات
    en: Nafahat al-Nasamat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 26925
      editor: أبو عبد الرحمن شوكت بن رفقي شحالتوغ
      publisher: الدار الأثرية
      year: 1430/2009
  ids:
    openiti: 0710IbnIbrahimShamsDinSuruji.NafahatNasamat
  sources:
    - work: idah
      at: 2/667
      for:
        - author
    - work: hadiyya
      at: 1/104
      for:
        - author
  review:
    status: model-labelled

- id: al-hujja-al-wadiha
  name:
    ar: الحجة الواضحة في أن البسملة ليست من الفاتحة
    en: al-Hujja al-Wadiha fi Anna al-Basmala Laysat min al-Fatiha
    translit: al-Ḥujjah al-wāḍiḥah fī anna al-basmalah laysat min al-Fātiḥah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/631
      for:
        - name
        - author
    - work: hadiyya
      at: 1/104
      for:
        - name
        - author
  review:
    status: model-labelled
