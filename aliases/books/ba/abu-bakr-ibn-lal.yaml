- id: min-hadith-abi-bakr-ahmad-ibn-ali-ibn-lal
  name:
    ar: من حديث أبي بكر أحمد بن علي بن لال عن شيوخه
    en: Min Hadith Abi Bakr Ahmad ibn Ali ibn Lal
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21685
  ids:
    openiti: 0398IbnCaliHamadhani.Hadith
  sources:
    - work: shamela
      at: "21685"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-al-sahaba-li-abi-bakr-ibn-lal
  name:
    ar: معجم الصحابة لأبي بكر بن لال
    en: Mu'jam al-Sahaba li-Abi Bakr ibn Lal
  genres:
    - biography
  prominence: 1
  sources:
    - work: kashf
      at: 2/1736
      for:
        - name
        - author
    - work: hadiyya
      at: 1/69
      for:
        - name
        - author
    - work: kahhala
      at: 1/318
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ma-la-yasau-al-mukallaf-jahluhu
  name:
    ar: ما لا يسع المكلف جهله من العبادات
    en: Ma la Yasa'u al-Mukallaf Jahluhu min al-Ibadat
    translit: Mā lā yasaʻu al-mukallaf jahluhu min al-ʻibādāt
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1575
      for:
        - name
        - author
    - work: hadiyya
      at: 1/69
      for:
        - author
      says:
        name: ما لا يسع المكلف جهله في العبادات
    - work: kahhala
      at: 1/318
      for:
        - name
        - author
  review:
    status: model-labelled
