- id: tafsir-gharib-al-muwatta-li-asbagh-ibn-al-faraj
  name:
    ar: تفسير غريب الموطأ لأصبغ بن الفرج
    en: Tafsir Gharib al-Muwatta li-Asbagh ibn al-Faraj
    translit: Tafsīr gharīb al-Muwaṭṭaʼ li-Aṣbagh ibn al-Faraj
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - al-muwatta
  sources:
    - work: kahhala
      at: 2/302
      for:
        - name
        - author
  review:
    status: model-labelled
