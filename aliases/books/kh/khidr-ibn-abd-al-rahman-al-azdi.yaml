- id: al-tibyan-fi-tafsir-al-quran-khidr-ibn-abd-al-rahman-al-azdi
  name:
    ar: التبيان في تفسير القرآن لخضر بن عبد الرحمن الأزدي
    en: al-Tibyan fi Tafsir al-Qur'an li-Khidr ibn Abd al-Rahman al-Azdi
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 4/100
      for:
        - name
        - author
    - work: hadiyya
      at: 1/345
      for:
        - name
        - author
    - work: kashf
      at: 1/341
      for:
        - name
        - author
  review:
    status: model-labelled
