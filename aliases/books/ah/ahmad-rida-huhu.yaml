- id: namadhij-bashariyya-li-ahmad-rida-huhu
  name:
    ar: نماذج بشرية لأحمد رضا حوحو
    en: Namadhij Bashariyya li-Ahmad Rida Huhu
    translit: Namādhij basharīyah li-Aḥmad Riḍā Ḥūḥū
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1376AhmadRidaHuhu.NamudhajBashariyya
  sources:
    - work: openiti
      at: 1376AhmadRidaHuhu.NamudhajBashariyya
      for:
        - name
        - author
  review:
    status: model-labelled
