id: baqir-al-irawani
name:
  ar: باقر الإيرواني
  en: Baqir al-Irawani
prominence: 2
school: jafari
tradition: twelver
regions:
  - iraq
review:
  status: model-labelled
