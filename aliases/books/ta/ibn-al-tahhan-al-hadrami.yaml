- id: tarikh-ulama-ahl-misr
  name:
    ar: تاريخ علماء أهل مصر
    en: Tarikh Ulama Ahl Misr
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 130963
      editor: أبو عبد الله محمود بن محمد الحداد
      publisher: دار العاصمة
      place: الرياض
      year: 1408
  ids:
    openiti: 0416IbnTahhan.TarikhCulamaAhlMisr
  sources:
    - work: kahhala
      at: 13/213
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtalif-wa-l-mutalif-fi-al-asma-ibn-al-tahhan-al-hadrami
  name:
    ar: المختلف والمؤتلف في الأسماء لابن الطحان الحضرمي
    en: al-Mukhtalif wa-l-Mu'talif fi al-Asma li-Ibn al-Tahhan al-Hadrami
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 13/213
      for:
        - name
        - author
    - work: hadiyya
      at: 2/518
      for:
        - name
        - author
  review:
    status: model-labelled
