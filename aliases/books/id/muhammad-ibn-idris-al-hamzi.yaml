- id: al-nur-al-mamtur-fi-fiqh-al-mansur
  name:
    ar: النور الممطور في فقه المنصور
    en: al-Nur al-Mamtur fi Fiqh al-Mansur
  genres:
    - zaydi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 9/34
      for:
        - name
        - author
    - work: hadiyya
      at: 2/147
      for:
        - name
        - author
    - work: idah
      at: 2/687
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nahj-al-qawim-fi-tafsir-al-quran-al-karim
  name:
    ar: النهج القويم في تفسير القرآن الكريم
    en: al-Nahj al-Qawim fi Tafsir al-Qur'an al-Karim
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 9/34
      for:
        - name
        - author
    - work: hadiyya
      at: 2/147
      for:
        - name
        - author
    - work: idah
      at: 2/694
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iksir-al-ibriz-fi-tafsir-al-quran-al-aziz
  name:
    ar: الإكسير الإبريز في تفسير القرآن العزيز
    en: al-Iksir al-Ibriz fi Tafsir al-Qur'an al-Aziz
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 9/34
      for:
        - name
        - author
    - work: hadiyya
      at: 2/147
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-husam-al-murhaf-fi-tafsir-gharib-al-mushaf
  name:
    ar: الحسام المرهف في تفسير غريب المصحف
    en: al-Husam al-Murhaf fi Tafsir Gharib al-Mushaf
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/34
      for:
        - name
        - author
    - work: hadiyya
      at: 2/147
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-ghullat-al-sadi-fi-fiqh-al-hadi
  name:
    ar: شفاء غلة الصادي في فقه الهادي
    en: Shifa Ghullat al-Sadi fi Fiqh al-Hadi
  genres:
    - zaydi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 9/34
      for:
        - name
        - author
    - work: hadiyya
      at: 2/147
      for:
        - author
  review:
    status: model-labelled
