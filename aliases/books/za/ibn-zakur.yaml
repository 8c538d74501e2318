- id: tafrij-al-kurab
  name:
    ar: تفريج الكرب في معرفة لامية العرب
    en: Tafrij al-Kurab
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5410
  relations:
    commentary-on:
      - lamiyyat-al-arab
  ids:
    openiti: 1120IbnQasimIbnZakurFasi.TafrijKurab
  sources:
    - work: idah
      at: 1/301
      for:
        - author
  review:
    status: model-labelled

- id: al-murib-al-mubin-amma-tadammanahu-al-anis
  name:
    ar: المعرب المبين عما تضمنه الأنيس المطرب وروضة النسرين
    en: al-Mu'rib al-Mubin amma Tadammanahu al-Anis al-Mutrib wa-Rawdat al-Nisrin
    translit: al-Muʻrib al-mubīn ʻammā taḍammanahu al-Anīs al-muṭrib wa-Rawḍat al-nisrīn
  genres:
    - history
  prominence: 2
  sources:
    - work: idah
      at: 2/512
      for:
        - name
        - author
    - work: kahhala
      at: 11/145
      for:
        - author
    - work: tdv
      at: ibn-zakur
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-arid-fi-badi-al-tawshih-wa-muntaqa-al-qarid
  name:
    ar: الروض الأريض في بديع التوشيح ومنتقى القريض
    en: al-Rawd al-Arid fi Badi al-Tawshih wa-Muntaqa al-Qarid
    translit: al-Rawḍ al-arīḍ fī badīʻ al-tawshīḥ wa-muntaqá al-qarīḍ
  genres:
    - poetry
  prominence: 2
  sources:
    - work: idah
      at: 1/587
      for:
        - author
    - work: kahhala
      at: 11/145
      for:
        - name
        - author
    - work: tdv
      at: ibn-zakur
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unwan-al-nafasa
  name:
    ar: عنوان النفاسة في شرح الحماسة
    en: Unwan al-Nafasa fi Sharh al-Hamasa
    translit: ʻUnwān al-nafāsah fī sharḥ al-Ḥamāsah
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - diwan-al-hamasa
  sources:
    - work: idah
      at: 2/129
      for:
        - name
        - author
    - work: kahhala
      at: 11/145
      for:
        - author
      says:
        name: عنوان النفاسة في شرح ديوان الحماسة
    - work: tdv
      at: ibn-zakur
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashr-azahir-al-bustan
  name:
    ar: نشر أزاهر البستان فيمن أجازني بالجزائر وتطوان
    en: Nashr Azahir al-Bustan Fi-man Ajazani bi-l-Jaza'ir wa-Titwan
    translit: Nashr azāhir al-bustān fī-man ajāzanī bi-al-Jazāʼir wa-Tiṭwān
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 11/145
      for:
        - name
        - author
    - work: tdv
      at: ibn-zakur
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anfa-al-wasail-fi-ablagh-al-khutab-wa-abda-al-rasail
  name:
    ar: أنفع الوسائل في أبلغ الخطب وأبدع الرسائل
    en: Anfa al-Wasa'il fi Ablagh al-Khutab wa-Abda al-Rasa'il
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 11/145
      for:
        - name
        - author
    - work: idah
      at: 1/135
      for:
        - author
  review:
    status: model-labelled
