- id: imraatuna-fi-al-sharia-wa-al-mujtama
  name:
    ar: امرأتنا في الشريعة والمجتمع
    en: Imra'atuna fi al-Shari'a wa-al-Mujtama
  genres:
    - general
  prominence: 2
  review:
    status: model-labelled
