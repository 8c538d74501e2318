- id: imraatuna-fi-al-sharia-wa-al-mujtama
  name:
    ar: امرأتنا في الشريعة والمجتمع
    en: Imra'atuna fi al-Shari'a wa-l-Mujtama
  genres:
    - general
  prominence: 2
  sources:
    - work: kahhala
      at: 5/33
      for:
        - name
        - author
  review:
    status: model-labelled
