- id: diwan-al-tadbij
  name:
    ar: ديوان التدبيج
    en: Diwan al-Tadbij
    translit: Dīwān al-tadbīj
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 1/780
      for:
        - name
        - author
    - work: tdv
      at: cilyani
      for:
        - name
        - author
    - work: fihrist
      at: work_11146
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-suluk-li-al-jilyani
  name:
    ar: أدب السلوك للجلياني
    en: Adab al-Suluk li-l-Jilyani
    translit: Adab al-sulūk lil-Jilyānī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/45
      for:
        - name
        - author
    - work: hadiyya
      at: 1/629
      for:
        - name
        - author
    - work: kahhala
      at: 6/195
      for:
        - name
        - author
    - work: tdv
      at: cilyani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-hikam-wa-maydan-al-kalim
  name:
    ar: ديوان الحكم وميدان الكلم
    en: Diwan al-Hikam wa-Maydan al-Kalim
    translit: Dīwān al-ḥikam wa-maydān al-kalim
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: cilyani
      for:
        - name
        - author
    - work: fihrist
      at: work_4025
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manadih-al-mamadih-wa-rawdat-al-maathir-wa-al-mafakhir
  name:
    ar: منادح الممادح وروضة المآثر والمفاخر
    en: Manadih al-Mamadih wa-Rawdat al-Ma'athir wa-l-Mafakhir
    translit: Manādiḥ al-mamādiḥ wa-rawḍat al-maʼāthir wa-al-mafākhir
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1823
      for:
        - name
        - author
    - work: hadiyya
      at: 1/630
      for:
        - name
        - author
    - work: tdv
      at: cilyani
      for:
        - name
        - author
  review:
    status: model-labelled
