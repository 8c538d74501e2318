- id: al-muwafaqa-bayna-ahl-al-bayt-wa-al-sahaba
  name:
    ar: الموافقة بين أهل البيت والصحابة
    en: al-Muwafaqa bayna Ahl al-Bayt wa-l-Sahaba
    translit: al-Muwāfaqah bayna ahl al-bayt wa-al-ṣaḥābah
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1465
      for:
        - name
        - author
    - work: hadiyya
      at: 1/210
      for:
        - name
        - author
    - work: kahhala
      at: 2/281
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bustan-fi-tafsir-al-quran
  name:
    ar: البستان في تفسير القرآن
    en: al-Bustan fi Tafsir al-Qur'an
    translit: al-Bustān fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: idah
      at: 1/181
      for:
        - name
        - author
    - work: kahhala
      at: 2/281
      for:
        - name
        - author
  review:
    status: model-labelled
