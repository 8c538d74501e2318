- id: rawdat-al-najah-al-kubra
  name:
    ar: روضة النجاح الكبرى في العمليات الجراحية الصغرى
    en: Rawdat al-Najah al-Kubra fi al-Amaliyyat al-Jirahiyya al-Sughra
    translit: Rawḍat al-najāḥ al-kubrá fī al-ʻamalīyāt al-jirāḥīyah al-ṣughrá
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/380
      for:
        - name
        - author
    - work: idah
      at: 1/597
      for:
        - name
        - author
    - work: kahhala
      at: 11/44
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-falah
  name:
    ar: غاية الفلاح في فن الجراح
    en: Ghayat al-Falah fi Fann al-Jirah
    translit: Ghāyat al-falāḥ fī fann al-jirāḥ
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/380
      for:
        - name
        - author
    - work: idah
      at: 2/140
      for:
        - name
        - author
    - work: kahhala
      at: 11/44
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghurar-al-najah-fi-amal-al-jarrah
  name:
    ar: غرر النجاح في أعمال الجراح
    en: Ghurar al-Najah fi A'mal al-Jarrah
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 11/44
      for:
        - name
        - author
    - work: hadiyya
      at: 2/380
      for:
        - name
        - author
    - work: idah
      at: 2/145
      for:
        - name
        - author
  review:
    status: model-labelled
