- id: arais-al-bayan
  name:
    ar: عرائس البيان في حقائق القرآن
    en: Ara'is al-Bayan
  genres:
    - tafsir
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1131
      for:
        - name
        - author
    - work: hadiyya
      at: 1/371
      for:
        - name
        - author
  review:
    status: model-labelled

- id: abhar-al-ashiqin
  name:
    ar: عبهر العاشقين
    en: Abhar al-Ashiqin
  language: fa
  genres:
    - sufism
  prominence: 2
  aliases:
    english-gloss:
      - The Jasmine of the Lovers
  translations:
    - language: fr
      title: Le Jasmin des fidèles d'amour
  sources:
    - work: idah
      at: 2/92
      for:
        - name
        - author
    - work: hadiyya
      at: 1/371
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashrab-al-arwah
  name:
    ar: مشرب الأرواح
    en: Mashrab al-Arwah
    translit: Mashrab al-arwāḥ
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: bakli
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lataif-al-bayan-fi-tafsir-al-quran
  name:
    ar: لطائف البيان في تفسير القرآن
    en: Lata'if al-Bayan fi Tafsir al-Qur'an
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 4/175
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muwashshah-fi-al-madhahib-al-arbaa
  name:
    ar: الموشح في المذاهب الأربعة
    en: al-Muwashshah fi al-Madhahib al-Arba'a
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/175
      for:
        - name
        - author
  review:
    status: model-labelled
