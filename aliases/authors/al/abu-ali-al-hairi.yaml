id: abu-ali-al-hairi
name:
  ar: أبو علي الحائري
  en: Abu Ali al-Ha'iri
  translit: Abū ʻAlī al-Ḥāʼirī
born: 1159
died: 1215
prominence: 2
tradition: twelver
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - محمد بن إسماعيل بن عبد الجبار
  nisba:
    - المازندراني
sources:
  - work: kahhala
    at: 9/57
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/353
    for:
      - name
      - died
review:
  status: model-labelled
