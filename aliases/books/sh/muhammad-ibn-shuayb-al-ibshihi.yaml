- id: al-maani-al-daqiqa-al-wafiyya
  name:
    ar: المعاني الدقيقة الوفية فيما يلزم نقباء السادة الصوفية
    en: al-Ma'ani al-Daqiqa al-Wafiyya fima Yalzam Nuqaba al-Sada al-Sufiyya
    translit: al-Maʻānī al-daqīqah al-wafīyah fīmā yalzam nuqabāʼ al-sādah al-Ṣūfīyah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/269
      for:
        - author
      says:
        name: المعاني الدقيقة الوفية فيما يلزم بفناء السادة الصوفية
    - work: idah
      at: 2/506
      for:
        - name
        - author
    - work: kahhala
      at: 10/69
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mafatih-al-ghuyub-wa-tamir-al-qulub
  name:
    ar: مفاتيح الغيوب وتعمير القلوب في تثليث المحبوب
    en: Mafatih al-Ghuyub wa-Ta'mir al-Qulub fi Tathlith al-Mahbub
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 10/69
      for:
        - name
        - author
    - work: hadiyya
      at: 2/269
      for:
        - name
        - author
    - work: idah
      at: 2/521
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shaqq-al-juyub-an-asrar-maani-al-ghuyub
  name:
    ar: شق الجيوب عن أسرار معاني الغيوب
    en: Shaqq al-Juyub an Asrar Ma'ani al-Ghuyub
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 10/69
      for:
        - name
        - author
    - work: hadiyya
      at: 2/269
      for:
        - name
        - author
    - work: idah
      at: 2/53
      for:
        - name
        - author
  review:
    status: model-labelled
