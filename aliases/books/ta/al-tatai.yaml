- id: jawahir-al-durar-fi-hall-alfaz-al-mukhtasar
  name:
    ar: جواهر الدرر في حل ألفاظ المختصر
    en: Jawahir al-Durar fi Hall Alfaz al-Mukhtasar
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 150676
      editor: أبو الحسن نوري حسن حامد المسلاتي
      publisher: دار ابن حزم
      place: بيروت
      year: 1435/2014
      volumes: 8
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 0942KhalilTatai.JawahirDurar
  sources:
    - work: hadiyya
      at: 2/236
      for:
        - name
        - author
  review:
    status: model-labelled
