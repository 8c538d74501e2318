- id: al-waraqa-muhammad-ibn-dawud-ibn-al-jarrah
  name:
    ar: الورقة
    en: al-Waraqa
  genres:
    - literature
    - biography
  prominence: 2
  editions:
    - shamela: 618
  ids:
    openiti: 0296MuhammadIbnJarrah.Waraqa
  sources:
    - work: hadiyya
      at: 2/22
      for:
        - name
        - author
    - work: kahhala
      at: 9/295
      for:
        - name
        - author
  review:
    status: model-labelled

- id: man-ismuhu-amr-min-al-shuara
  name:
    ar: من اسمه عمرو من الشعراء
    en: Man Ismuhu Amr min al-Shu'ara
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 677
  ids:
    openiti: 0296MuhammadIbnJarrah.ManIsmuhCamr
  sources:
    - work: hadiyya
      at: 2/22
      for:
        - author
  review:
    status: model-labelled

- id: al-shir-wa-al-shuara-li-muhammad-ibn-dawud-ibn-al-jarrah
  name:
    ar: الشعر والشعراء لمحمد بن داود بن الجراح
    en: al-Shi'r wa-l-Shu'ara li-Muhammad ibn Dawud ibn al-Jarrah
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/22
      for:
        - name
        - author
    - work: kahhala
      at: 9/295
      for:
        - name
        - author
    - work: tdv
      at: ibnul-cerrah-ebu-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-arbaa-muhammad-ibn-dawud-ibn-al-jarrah
  name:
    ar: كتاب الأربعة لمحمد بن داود بن الجراح
    en: Kitab al-Arba'a li-Muhammad ibn Dawud ibn al-Jarrah
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 9/295
      for:
        - name
        - author
    - work: hadiyya
      at: 2/22
      for:
        - name
        - author
  review:
    status: model-labelled
