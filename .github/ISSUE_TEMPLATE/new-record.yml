name: Suggest an author or book · اقتراح مؤلف أو كتاب
description: Someone or something has no record · مؤلف أو كتاب ليس له سجل
title: "New record: "
body:
  - type: input
    id: name-ar
    attributes:
      label: Name or title in Arabic · الاسم أو العنوان بالعربية
    validations:
      required: true
  - type: input
    id: name-en
    attributes:
      label: In Latin letters · بالحروف اللاتينية
  - type: input
    id: author
    attributes:
      label: For a book, its author · مؤلف الكتاب
  - type: input
    id: died
    attributes:
      label: The author's death year (AH) · سنة وفاة المؤلف (هـ)
  - type: textarea
    id: aliases
    attributes:
      label: Other names or titles · أسماء أو عناوين أخرى
      description: One a line · اسم واحد في كل سطر
  - type: input
    id: shamela
    attributes:
      label: Shamela id or link, if any · الرقم أو الرابط في المكتبة الشاملة إن وُجد
  - type: input
    id: source
    attributes:
      label: Source · المصدر
      description: Work, edition and page · الكتاب والطبعة والصفحة
    validations:
      required: true
  - type: input
    id: seen
    attributes:
      label: The page and version that you saw · الصفحة والإصدار اللذان اطّلعت عليهما
      description: The site fills this in · يملأ الموقع هذا الحقل
