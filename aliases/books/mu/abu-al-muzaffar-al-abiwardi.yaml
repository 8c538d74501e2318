- id: zad-al-rifaq
  name:
    ar: زاد الرفاق
    en: Zad al-Rifaq
    translit: Zād al-rifāq
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/945
      for:
        - name
        - author
    - work: hadiyya
      at: 2/82
      for:
        - name
        - author
    - work: idah
      at: 1/606
      for:
        - name
        - author
    - work: kahhala
      at: 8/231
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-ilm
  name:
    ar: طبقات العلم في كل فن
    en: Tabaqat al-Ilm fi Kull Fann
    translit: Ṭabaqāt al-ʻilm fī kull fann
  genres:
    - compendia
  prominence: 2
  sources:
    - work: kashf
      at: 2/1105
      for:
        - author
    - work: hadiyya
      at: 2/81
      for:
        - author
    - work: kahhala
      at: 8/314
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-abiwardi
  name:
    ar: ديوان الأبيوردي
    en: Diwan al-Abiwardi
    translit: Dīwān al-Abīwardī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 1/774
      for:
        - name
        - author
    - work: tdv
      at: ebiverdi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtalif-wa-l-mutalif-abu-al-muzaffar-al-abiwardi
  name:
    ar: المختلف والمؤتلف لأبي المظفر الأبيوردي
    en: al-Mukhtalif wa-l-Mu'talif li-Abi al-Muzaffar al-Abiwardi
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/82
      for:
        - name
        - author
    - work: tdv
      at: ebiverdi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kawkab-al-mutaammil
  name:
    ar: كوكب المتأمل
    en: Kawkab al-Muta'ammil
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/314
      for:
        - name
        - author
    - work: hadiyya
      at: 2/82
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujtaba-min-al-mujtana-abu-al-muzaffar-al-abiwardi
  name:
    ar: المجتبى من المجتنى
    en: al-Mujtaba min al-Mujtana
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/82
      for:
        - name
        - author
  review:
    status: model-labelled
