- id: al-durr-al-muntakhab
  name:
    ar: الدر المنتخب في تاريخ مملكة حلب
    en: al-Durr al-Muntakhab fi Tarikh Mamlakat Halab
    translit: al-Durr al-muntakhab fī tārīkh mamlakat Ḥalab
  genres:
    - history
    - geography
  prominence: 2
  sources:
    - work: tdv
      at: ibnus-sihne-ebul-fazl
      for:
        - name
        - author
    - work: fihrist
      at: work_1332
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-nawazir
  name:
    ar: نزهة النواظر في روض المناظر
    en: Nuzhat al-Nawazir fi Rawd al-Manazir
    translit: Nuzhat al-nawāẓir fī Rawḍ al-manāẓir
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/213
      for:
        - name
        - author
    - work: tdv
      at: ibnus-sihne-ebul-fazl
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-hanafiyya-abu-al-fadl-ibn-al-shihna
  name:
    ar: طبقات الحنفية لأبي الفضل ابن الشحنة
    en: Tabaqat al-Hanafiyya li-Abi al-Fadl Ibn al-Shihna
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 11/294
      for:
        - name
        - author
    - work: idah
      at: 2/78
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-munjid-al-mughith-fi-ilm-al-hadith
  name:
    ar: المنجد المغيث في علم الحديث
    en: al-Munjid al-Mughith fi Ilm al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 11/294
      for:
        - author
      says:
        name: المنجد المغيث في الحديث
    - work: idah
      at: 2/574
      for:
        - name
        - author
  review:
    status: model-labelled
